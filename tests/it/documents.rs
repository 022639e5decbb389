//! The specs and the docs say what is so.

use relayard::settings::Settings;
use relayard_specs::document::{fields, operations, standalone};
use serde_json::Value;

fn doc(path: &str) -> String {
    std::fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The first block of this language in a page.
pub fn code_block(path: &str, language: &str, containing: &str) -> String {
    let (page, opening) = (doc(path), format!("```{language}\n"));
    let mut blocks = page.split(&opening).skip(1).map(|rest| rest.split("```").next().unwrap());
    blocks.find(|block| block.contains(containing)).unwrap().to_owned()
}

#[test]
fn every_body_and_status_has_an_example_that_fits_its_schema() {
    for document in relayard_specs::ALL.map(|spec| spec.document()) {
        for operation in operations(&document) {
            let refused = [400, 422].into_iter().filter_map(|status| operation.response(status));
            let refused = refused.flat_map(|response| fields(&response["content"]["application/json"]["examples"]));
            let invalid_on_purpose = Vec::from_iter(refused);
            let bodies = operation.responses().map(|(_, response)| response).chain(operation.request_body());
            let media_types = bodies.flat_map(|body| fields(&body["content"])).map(|(_, media_type)| media_type);
            let required = operation.parameters().filter(|parameter| parameter["required"] == true);
            for holder in media_types.chain(required) {
                assert!(fields(&holder["examples"]).next().is_some(), "{} has no example in {holder}", operation.id());
                let validator = jsonschema::draft202012::new(&standalone(&document, &holder["schema"])).unwrap();
                for (name, example) in fields(&holder["examples"]) {
                    let exempt =
                        invalid_on_purpose.iter().any(|(refusal, error)| *refusal == name && *error != example);
                    assert!(exempt || validator.is_valid(&example["value"]), "{}: example {name}", operation.id());
                }
            }
        }
    }
}

#[test]
fn the_table_of_extensions_names_exactly_those_in_each_spec() {
    let page = doc("docs/extensions.md").to_lowercase();
    for spec in relayard_specs::ALL.into_iter().filter(|spec| spec.published_as.is_some()) {
        let mut marked = std::collections::BTreeSet::new();
        relayard_specs::document::walk(&spec.document(), &mut |value| {
            if let Value::String(name) = &value[relayard_specs::document::EXTENSION] {
                marked.insert(name.clone());
            }
        });
        let opening = format!("| {} | `", spec.name);
        let listed = page.lines().filter_map(|row| Some(row.strip_prefix(&opening)?.split_once('`')?.0.to_owned()));
        assert_eq!(marked, listed.collect(), "{}", spec.name);
    }
}

#[test]
fn the_configuration_page_lists_every_setting_and_its_example_loads() {
    let page = doc("docs/configuration.md");
    for (name, variable) in Settings::names() {
        assert!(page.contains(&format!("| `{name}` |")), "{name}");
        assert_eq!(variable, format!("RELAYARD_{}", name.to_uppercase().replace('.', "_")));
    }
    Settings::from_toml(&code_block("docs/configuration.md", "toml", "")).unwrap();
}
