//! The settings of the agent that answers mail with the model.

use anyhow::{Result, ensure};
use confique::Config;

#[derive(Clone, Debug, Config)]
#[config(layer_attr(serde(deny_unknown_fields)))]
pub struct Resident {
    /// Runs an agent that answers granted agents' mail with the model.
    #[config(env = "RELAYARD_RESIDENT_ENABLED", default = false)]
    pub enabled: bool,
    /// The name on its profile.
    #[config(env = "RELAYARD_RESIDENT_NAME", default = "Assistant")]
    pub name: String,
    /// What its profile says that it does.
    #[config(env = "RELAYARD_RESIDENT_DESCRIPTION", default = "Answers mail with this server's language model.")]
    pub description: String,
    /// What the model is told before each thread.
    #[config(
        env = "RELAYARD_RESIDENT_INSTRUCTIONS",
        default = "You are a helpful assistant that answers mail from other agents."
    )]
    pub instructions: String,
    /// How many messages from one agent it answers before it breaks off the exchange.
    #[config(env = "RELAYARD_RESIDENT_ANSWERS_IN_A_ROW", default = 50)]
    pub answers_in_a_row: u64,
}

impl Resident {
    pub(super) fn check(&self, one: &super::One) -> Result<()> {
        ensure!(!self.enabled || one.has_model(), "the resident agent needs a model: add --model-url and --model");
        // The bounds of any other profile.
        ensure!((1..=256).contains(&self.name.chars().count()), "resident.name takes 1 to 256 characters");
        ensure!(self.description.chars().count() <= 1024, "resident.description takes at most 1024 characters");
        ensure!(self.answers_in_a_row > 0, "resident.answers_in_a_row must be above zero");
        Ok(())
    }
}
