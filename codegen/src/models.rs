//! A document's schemas as typify should see them, and the corrections to what it writes.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use relayard_specs::document::{fields, operations, referenced_name};
use schemars::schema::{Schema, SchemaObject};
use serde_json::{Map, Value, json};
use syn::visit_mut::VisitMut;
use syn::{Attribute, ItemStruct, parse_quote};
use typify::{TypeSpace, TypeSpaceSettings};

use crate::names::{pascal, snake};
use crate::normalise::{MAP, Normaliser, Paths, native_schema, split_null};
use crate::unions;

pub const DERIVE: &str = "PartialEq";

pub struct Models {
    pub normaliser: Normaliser,
    pub schemas: Map<String, Value>,
    /// Their definitions, by name.
    unions: BTreeMap<String, TokenStream>,
    /// The struct and field names of the properties that allow null.
    nullable: BTreeSet<(String, String)>,
}

impl Models {
    pub fn of(document: &Value, paths: Paths) -> Result<Self> {
        let patches = operations(document).filter(|operation| operation.method == "patch");
        let patches: Vec<&str> = patches.filter_map(|patch| referenced_name(patch.json_request_schema()?)).collect();
        let mut models = Self {
            normaliser: Normaliser { paths, natives: BTreeSet::new() },
            schemas: Map::new(),
            unions: BTreeMap::new(),
            nullable: BTreeSet::new(),
        };
        for (name, schema) in fields(&document["components"]["schemas"]) {
            let simple = if let Some(definition) = unions::definition(name, schema, &models.normaliser)? {
                models.unions.insert(name.clone(), definition);
                json!({"type": "object"})
            } else if patches.contains(&name.as_str()) {
                models.normaliser.patch_schema(schema)?
            } else {
                models.normaliser.schema(schema)
            };
            for (property, _) in fields(&simple["properties"]).filter(|(_, property)| split_null(property).1) {
                models.nullable.insert((pascal(name).to_string(), snake(property).to_string()));
            }
            models.schemas.insert(name.clone(), simple);
        }
        Ok(models)
    }

    /// Schemas that stand for a Rust type, with its path.
    pub fn conversions(&self) -> Result<Vec<(SchemaObject, &String)>> {
        self.normaliser.natives.iter().map(|path| Ok((serde_json::from_value(native_schema(path))?, path))).collect()
    }

    /// Type names that typify must leave to `unions`, with their paths.
    pub fn replacements(&self) -> impl Iterator<Item = (String, String)> {
        let names = self.unions.keys().map(|name| pascal(name).to_string());
        names.map(|name| (name.clone(), format!("{}::unions::{name}", self.normaliser.paths.module)))
    }

    /// The `types` module, for a server.
    pub fn server_types(&self) -> Result<syn::File> {
        let mut settings = TypeSpaceSettings::default();
        settings.with_derive(DERIVE.to_owned()).with_map_type(MAP);
        for (schema, path) in self.conversions()? {
            settings.with_conversion(schema, path, std::iter::empty());
        }
        for (name, path) in self.replacements() {
            settings.with_replacement(name, path, std::iter::empty());
        }
        let mut space = TypeSpace::new(&settings);
        space.add_ref_types(serde_json::from_value::<BTreeMap<String, Schema>>(json!(self.schemas))?)?;
        let types = space.to_stream();
        self.correct(quote! { #[allow(clippy::all)] pub mod types { #types } }, true)
    }

    /// Mends the serde attributes in `generated`'s `types` module, and adds the unions.
    /// A server writes out its nulls and empty arrays, as clients index replies without checking.
    pub fn correct(&self, generated: TokenStream, explicit_empties: bool) -> Result<syn::File> {
        let mut file: syn::File = syn::parse2(generated)?;
        for item in &mut file.items {
            if let syn::Item::Mod(module) = item
                && module.ident == "types"
                && let Some((_, items)) = &mut module.content
            {
                let mut pass = FieldPass { models: self, explicit_empties };
                items.iter_mut().for_each(|item| pass.visit_item_mut(item));
                items.push(parse_quote! { #[allow(unused_imports)] pub use super::unions::*; });
            }
        }
        let unions = self.unions();
        file.items.push(parse_quote! { mod unions { #unions } });
        Ok(file)
    }

    pub fn unions(&self) -> TokenStream {
        let definitions = self.unions.values();
        quote! { #(#definitions)* }
    }
}

struct FieldPass<'a> {
    models: &'a Models,
    explicit_empties: bool,
}

impl VisitMut for FieldPass<'_> {
    /// Builders and defaults have no serde attributes to mend.
    fn visit_item_mod_mut(&mut self, _: &mut syn::ItemMod) {}

    fn visit_item_struct_mut(&mut self, item: &mut ItemStruct) {
        for field in &mut item.fields {
            let Some(name) = &field.ident else { continue };
            let spelled = field.ty.to_token_stream().to_string().replace(' ', "").replace("::std::option::", "");
            let reader = match spelled.as_str() {
                "i64" | "Option<i64>" => Some("whole"),
                nested if nested.starts_with("Option<Option<") => Some("present"),
                _ => None,
            };
            let nullable = self.models.nullable.contains(&(item.ident.to_string(), name.to_string()));
            if self.explicit_empties && (nullable || !spelled.starts_with("Option<")) {
                remove_serde_option(&mut field.attrs, "skip_serializing_if");
            }
            if let Some(reader) = reader {
                let path = format!("{}::{reader}", self.models.normaliser.paths.wire);
                remove_serde_option(&mut field.attrs, "deserialize_with");
                field.attrs.push(parse_quote! { #[serde(deserialize_with = #path)] });
                if spelled.starts_with("Option<") {
                    remove_serde_option(&mut field.attrs, "default");
                    field.attrs.push(parse_quote! { #[serde(default)] });
                }
            }
        }
    }
}

fn remove_serde_option(attributes: &mut Vec<Attribute>, unwanted: &str) {
    type Options = syn::punctuated::Punctuated<syn::Meta, syn::Token![,]>;
    attributes.retain_mut(|attribute| {
        if !attribute.path().is_ident("serde") {
            return true;
        }
        let options = attribute.parse_args_with(Options::parse_terminated).expect("typify writes valid attributes");
        let kept: Vec<_> = options.into_iter().filter(|option| !option.path().is_ident(unwanted)).collect();
        *attribute = parse_quote! { #[serde(#(#kept),*)] };
        !kept.is_empty()
    });
}
