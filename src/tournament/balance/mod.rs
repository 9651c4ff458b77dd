//! The balance of a table: which gestures are worth playing, how often, and what each seat is worth.

mod centre;
mod estimate;
mod evening;
mod informed;
mod kernel;
mod margins;
mod mix;
mod pivoting;
mod precise;
mod rehearsal;
mod rough;
mod seats;
mod symmetry;
mod tableau;

pub use evening::Evening;
pub use informed::Informed;
pub use margins::Margins;
pub use mix::Mix;
pub use seats::{QuickTournament, Seats};
