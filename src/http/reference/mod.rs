//! A spec as one page to browse. It has no script, and loads nothing.

mod view;

use std::sync::OnceLock;

use minijinja::value::Serde;
use minijinja::{Environment, HtmlEscape, Value};
use relayard_specs::{ALL, Spec};

use super::{Response, reply};

/// Code spans are all the Markdown that the specs' descriptions use.
fn prose(text: Option<&str>) -> Value {
    let pieces = text.unwrap_or_default().split('`').enumerate().map(|(index, piece)| match index % 2 {
        0 => HtmlEscape(piece).to_string(),
        _ => format!("<code>{}</code>", HtmlEscape(piece)),
    });
    Value::from_safe_string(pieces.collect())
}

fn render(spec: Spec) -> Result<String, minijinja::Error> {
    let mut templates = Environment::new();
    templates.add_filter("prose", prose);
    templates.add_template("page.html", include_str!("page.html"))?;
    templates.add_template("rows.html", include_str!("rows.html"))?;
    templates.add_template("content.html", include_str!("content.html"))?;
    templates.add_template("style.css", include_str!("style.css"))?;
    templates.get_template("page.html")?.render(Serde(view::page(&spec.document())))
}

pub fn reference_page(spec: Spec) -> Response {
    static PAGES: [OnceLock<String>; ALL.len()] = [const { OnceLock::new() }; ALL.len()];
    let place = ALL.iter().position(|other| other.name == spec.name).expect("it is one of them");
    reply::text(200, "text/html", PAGES[place].get_or_init(|| render(spec).expect("a test serves each page")).clone())
}
