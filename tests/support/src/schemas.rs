//! Holds what the server really sends to the schemas of its OpenAPI document.

use std::sync::LazyLock;

use boon::{Compiler, SchemaIndex, Schemas};
use serde_json::{Value, json};

pub static DOCUMENT: LazyLock<Value> = LazyLock::new(waggle_api::openapi);
pub(crate) static FRAME: LazyLock<Schema> =
    LazyLock::new(|| Schema::new(&json!({ "$ref": "#/components/schemas/Frame" })));

pub struct Schema(Schemas, SchemaIndex);

impl Schema {
    /// `part` is a schema of the document. A reply may gain fields, but not without the document saying so.
    pub fn new(part: &Value) -> Self {
        let whole =
            json!({ "allOf": [part], "unevaluatedProperties": false, "components": DOCUMENT["components"] });
        let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
        compiler.enable_format_assertions();
        compiler.add_resource("urn:waggle:schema", whole).unwrap();
        let index = compiler.compile("urn:waggle:schema", &mut schemas).unwrap();
        Self(schemas, index)
    }

    #[track_caller]
    pub fn assert_fits(&self, value: &Value) {
        if let Err(misfit) = self.0.validate(value, self.1) {
            panic!("the OpenAPI document does not describe {value}: {misfit:#}");
        }
    }
}
