//! The `oneOf`s that typify would leave untagged, and so tell apart by shape.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use proc_macro2::TokenStream;
use quote::quote;
use relayard_specs::document::{fields, items};
use serde_json::{Value, json};

use crate::names::{pascal, snake, type_path};
use crate::normalise::Normaliser;

/// Pairs of a field and a tag's value. An object without its tag has that of the first field that it holds.
const UNTAGGED: &str = "x-relayard-untagged";
/// The names of two alternatives, of which the first is a string and the second is not.
const TEXT_OR: &str = "x-relayard-text-or";

/// Each reference in a discriminator's mapping, with the values that choose it.
fn mapping(schema: &Value) -> BTreeMap<&str, Vec<&str>> {
    let mut chosen = BTreeMap::<_, Vec<_>>::new();
    for (value, target) in fields(&schema["discriminator"]["mapping"]) {
        chosen.entry(target.as_str().unwrap_or_default()).or_default().push(value.as_str());
    }
    chosen
}

fn untagged(schema: &Value) -> impl Iterator<Item = (&str, &str)> {
    items(&schema[UNTAGGED]).filter_map(|pair| pair[0].as_str().zip(pair[1].as_str()))
}

/// The enum for `schema`, if it is such a union.
pub fn definition(name: &str, schema: &Value, normaliser: &Normaliser) -> Result<Option<TokenStream>> {
    let (variants, read) = match schema["discriminator"]["propertyName"].as_str() {
        Some(tag) => tagged(tag, schema, normaliser).with_context(|| name.to_owned())?,
        None if schema.get(TEXT_OR).is_some() => text_or(schema, normaliser).with_context(|| name.to_owned())?,
        None => return Ok(None),
    };
    let (name, wire) = (pascal(name), type_path(&normaliser.paths.wire)?);
    Ok(Some(quote! {
        #[derive(Clone, Debug, PartialEq, ::serde::Serialize)]
        #[serde(untagged)]
        #[allow(clippy::large_enum_variant)]
        pub enum #name { #(#variants),* }

        impl<'de> ::serde::Deserialize<'de> for #name {
            fn deserialize<D: ::serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                use ::serde::de::Error;
                // Parsed twice, because serde's own enums cannot hold unparsed JSON.
                let json = #wire::RawJson::deserialize(input)?;
                #read
                parsed.map_err(Error::custom)
            }
        }
    }))
}

/// A variant is named after its tag, or if it has several, after its schema.
fn tagged(tag: &str, schema: &Value, normaliser: &Normaliser) -> Result<(Vec<TokenStream>, TokenStream)> {
    let (mut variants, mut arms, mapping) = (Vec::new(), Vec::new(), mapping(schema));
    ensure!(!mapping.is_empty(), "its discriminator needs a mapping");
    for (target, values) in &mapping {
        let variant =
            pascal(if let [only] = values[..] { only } else { target.rsplit('/').next().unwrap_or_default() });
        let rust_type = type_path(&normaliser.rust_type(&json!({"$ref": target}))?)?;
        variants.push(quote! { #variant(#rust_type) });
        arms.push(quote! { #(#values)|* => json.parse().map(Self::#variant) });
    }
    let (signs, implied): (Vec<_>, Vec<_>) = untagged(schema).map(|(field, value)| (snake(field), value)).unzip();
    let values = mapping.values().flatten();
    let read = quote! {
        #[derive(::serde::Deserialize)]
        struct Tag {
            #[serde(rename = #tag)]
            value: Option<String>,
            #(#signs: Option<::serde::de::IgnoredAny>,)*
        }
        let tag = json.parse::<Tag>().map_err(Error::custom)?;
        let parsed = match tag.value.as_deref()#(.or(tag.#signs.map(|_| #implied)))*.ok_or(Error::missing_field(#tag))? {
            #(#arms,)*
            other => return Err(Error::unknown_variant(other, &[#(#values),*])),
        };
    };
    Ok((variants, read))
}

fn text_or(schema: &Value, normaliser: &Normaliser) -> Result<(Vec<TokenStream>, TokenStream)> {
    let names = Vec::from_iter(items(&schema[TEXT_OR]).filter_map(Value::as_str).map(pascal));
    let ([text, other], 2) = (&names[..], items(&schema["oneOf"]).count()) else {
        anyhow::bail!("it needs two alternatives")
    };
    let variant =
        |(name, schema)| type_path(&normaliser.rust_type(schema)?).map(|rust_type| quote! { #name(#rust_type) });
    let read = quote! {
        let parsed = match json.text().starts_with('"') {
            true => json.parse().map(Self::#text),
            false => json.parse().map(Self::#other),
        };
    };
    Ok((names.iter().zip(items(&schema["oneOf"])).map(variant).collect::<Result<_>>()?, read))
}

/// Rewrites the unions within `schema` as conditions, so that a validator names the field at fault in the alternative
/// that was meant, and not the union as a whole.
pub fn sharpen(schema: &mut Value) {
    match schema {
        Value::Array(items) => items.iter_mut().for_each(sharpen),
        Value::Object(fields) => fields.values_mut().for_each(sharpen),
        _ => return,
    }
    let conditions =
        match (schema["discriminator"]["propertyName"].as_str(), schema["oneOf"].as_array().map(Vec::as_slice)) {
            (Some(tag), Some(_)) => by_tag(tag, schema),
            (_, Some([text, other])) if schema.get(TEXT_OR).is_some() => {
                json!([{"if": {"type": "string"}, "then": text, "else": other}])
            }
            (_, Some([some, nothing])) if nothing["type"] == "null" => json!([{"if": nothing, "else": some}]),
            _ => return,
        };
    schema.as_object_mut().map(|keywords| keywords.remove("oneOf"));
    schema["allOf"] = conditions;
}

fn by_tag(tag: &str, schema: &Value) -> Value {
    let (mapping, targets) = (mapping(schema), &schema["discriminator"]["mapping"]);
    let mut by_tag = vec![json!({"properties": {tag: {"enum": Vec::from_iter(mapping.values().flatten())}}})];
    by_tag.extend(
        mapping
            .iter()
            .map(|(target, values)| json!({"if": {"properties": {tag: {"enum": values}}}, "then": {"$ref": target}})),
    );
    let has_tag = json!({"required": [tag], "properties": {tag: {"type": "string"}}});
    let mut by_field = has_tag.clone();
    for (field, value) in Vec::from_iter(untagged(schema)).into_iter().rev() {
        by_field = json!({"if": {"required": [field]}, "then": {"$ref": targets[value]}, "else": by_field});
    }
    json!([{"type": "object"}, {"if": has_tag, "then": {"allOf": by_tag}, "else": by_field}])
}
