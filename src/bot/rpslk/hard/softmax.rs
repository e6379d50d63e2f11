//! Turns scores into weights.

/// Close to e to the power of `score - best`. Plain arithmetic gives the same bits on every
/// platform, which `f32::exp` does not.
pub fn weight(score: f32, best: f32) -> f32 {
    const NEGLIGIBLE: f32 = 16.0;
    const SQUARINGS: u8 = 6;
    let gap = best - score;
    if gap > NEGLIGIBLE {
        return 0.0;
    }
    (0..SQUARINGS).fold(1.0 - gap / f32::from(1_u8 << SQUARINGS), |root, _| root * root)
}
