//! The randomness of a match.

use rand::{SeedableRng, rngs::ChaCha8Rng};

/// ChaCha8 gives the same numbers on every platform and in every version of rand.
pub type GameRng = ChaCha8Rng;

/// Each move has rng of its own, so a resumed match goes on as it would have.
pub(super) fn rng_for_move(seed: u64, number: usize) -> GameRng {
    let mut rng = GameRng::seed_from_u64(seed);
    rng.set_stream(number as u64);
    rng
}
