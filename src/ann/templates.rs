//! The served pages and guides. What goes into an `.html` one is escaped.

use std::sync::LazyLock;

use minijinja::{Environment, UndefinedBehavior};

macro_rules! assets {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("assets/", $name)))),*] };
}

static TEMPLATES: LazyLock<Environment> = LazyLock::new(|| {
    let mut templates = Environment::new();
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    for (name, source) in
        assets!["page.html", "home.html", "consent.html", "refusal.html", "guide.md", "credentials.md"]
    {
        templates.add_template(name, source).expect("a test serves each template");
    }
    templates
});

pub fn render(name: &str, context: serde_json::Value) -> String {
    let rendered = TEMPLATES.get_template(name).and_then(|template| template.render(minijinja::value::Serde(context)));
    rendered.expect("a test serves each template") + "\n"
}
