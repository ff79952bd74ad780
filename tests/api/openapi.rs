//! The OpenAPI document.

use std::collections::HashSet;

use waggle_test_support::*;

/// Each operation as `("POST", "/api/…", its description)`.
pub fn operations() -> Vec<(String, String, Value)> {
    let document = waggle_api::openapi();
    let mut operations = Vec::new();
    for (path, methods) in document["paths"].as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            operations.push((method.to_uppercase(), path.clone(), operation.clone()));
        }
    }
    operations
}

/// Whether the JSON body of a route, such as "POST /api/hives", has this field.
pub fn body_has(route: &str, field: &str) -> bool {
    let (method, path) = route.split_once(' ').unwrap();
    let body = &DOCUMENT["paths"][path][method.to_lowercase()]["requestBody"]["content"]["application/json"];
    let schema = body["schema"]["$ref"].as_str().and_then(|name| DOCUMENT.pointer(&name[1..]));
    schema.is_some_and(|schema| schema["properties"].get(field).is_some())
}

#[test]
fn every_operation_has_a_summary_a_name_of_its_own_and_its_error_replies() {
    let mut names = HashSet::new();
    for (method, path, operation) in operations() {
        assert!(operation["summary"].is_string(), "{method} {path} has no doc comment");
        assert!(names.insert(operation["operationId"].clone()), "{method} {path} shares its handler's name");
        assert!(operation["responses"]["400"].is_object(), "{method} {path}");
    }
}

#[test]
fn every_reference_resolves() {
    let document = waggle_api::openapi();
    for reference in document.to_string().split(r##""$ref":"#"##).skip(1) {
        let pointer = reference.split('"').next().unwrap();
        assert!(document.pointer(pointer).is_some(), "{pointer} is not in the document");
    }
}

#[tokio::test]
async fn the_document_and_its_page_are_served_without_sign_in() {
    let app = TestApp::start().await;
    assert_eq!(app.anonymous().get("/api/openapi.json").await.ok(), waggle_api::openapi());
    assert!(app.anonymous().get("/api/docs/").await.text.contains("swagger-ui"));
}
