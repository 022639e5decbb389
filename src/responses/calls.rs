//! Which calls a turn may make. Servers may ignore what they are told of this, so it is enforced here.

use crate::providers::{Choice, Tool};

#[derive(Clone, Debug)]
pub struct CallRules {
    /// Places in the list of tools. `None` allows them all.
    pub allowed: Option<Vec<usize>>,
    pub required: bool,
    pub most: usize,
}

impl Default for CallRules {
    fn default() -> Self {
        Self { allowed: None, required: false, most: usize::MAX }
    }
}

impl CallRules {
    pub(super) fn permitted<'a>(&self, tools: &'a [Tool]) -> impl Iterator<Item = &'a Tool> {
        let is_allowed = |place: &usize| self.allowed.as_ref().is_none_or(|allowed| allowed.contains(place));
        tools.iter().enumerate().filter(move |(place, _)| is_allowed(place)).map(|(_, tool)| tool)
    }

    /// The nearest that a provider can be told. The model still sees every tool.
    pub(super) fn choice<'a>(&self, tools: &'a [Tool]) -> Choice<'a> {
        let mut permitted = self.permitted(tools);
        match (permitted.next(), permitted.next(), self.required) {
            (None, ..) => Choice::None,
            (_, _, false) => Choice::Auto,
            (Some(only), None, true) => Choice::One(only),
            (Some(_), Some(_), true) => Choice::Required,
        }
    }
}
