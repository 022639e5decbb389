//! The three contracts as one network.

mod crossing;
mod grants;
mod model;
mod private;
mod resident;
