//! A facilitator's checks of responses against a codebook.

use std::collections::BTreeMap;

use reqwest::Method;
use waggle_test_support::*;

use crate::load::Load;

pub struct Checks {
    survey: Conversation,
    responses: [String; 30],
    codes: Vec<Value>,
}

impl Checks {
    pub async fn new(load: &Load<'_>) -> Self {
        let survey = load.admin.conversation(&load.hive, json!({ "type": "understand" })).await;
        let responses = survey.proposals().await;
        let book = json!({ "from": "table", "text": "Trees\nBuses\nRents\nParks\nShops\nLights\nBins" });
        let codes =
            load.admin.post(survey.path("/codebook"), book).await.ok()["codes"].as_array().unwrap().clone();
        Self { survey, responses, codes }
    }

    /// Goes round the responses, giving each another code every time. It gives the name of each one's last.
    pub async fn run(&self, load: &Load<'_>) -> BTreeMap<&str, &str> {
        let mut given = BTreeMap::new();
        for (response, code) in self.responses.iter().cycle().zip(self.codes.iter().cycle()) {
            let check = json!({ "codeIds": [code["id"]] });
            load.cluster
                .send(Method::PUT, &load.admin, &format!("/api/responses/{response}/codes"), check)
                .await
                .ok();
            given.insert(response.as_str(), text(&code["name"]));
            if load.cluster.calm.get() {
                break;
            }
        }
        given
    }

    pub async fn check(&self, admin: &Client, given: BTreeMap<&str, &str>) {
        let codings = rows(&admin.get(self.survey.path("/exports/codings.csv")).await);
        let checked =
            codings.iter().filter(|row| row[2] == "person").map(|row| (row[0].as_str(), row[1].as_str()));
        assert_eq!(checked.collect::<BTreeMap<_, _>>(), given);
    }
}
