use super::{clamp, clock, dom};

/// A stretch of time over which something moves. Read it with [`Painter::eased`].
///
/// The default one is long over, and so is every one for a player who prefers reduced motion.
///
/// [`Painter::eased`]: super::Painter::eased
#[derive(Clone, Copy, Debug, Default)]
pub struct Tween {
    start: f64,
    duration: f64,
}

impl Tween {
    /// Starts now and lasts `ms`.
    pub fn new(ms: f64) -> Self {
        if dom::media("(prefers-reduced-motion: reduce)") {
            return Self::default();
        }
        Self { start: clock::now(), duration: ms }
    }

    /// The same, starting `ms` later: for ripples and sequences.
    pub fn delayed(self, ms: f64) -> Self {
        Self { start: self.start + ms, ..self }
    }

    /// From 0 before it starts to 1 when it is over.
    pub fn share(self, now: f64) -> f64 {
        if self.duration > 0.0 { clamp((now - self.start) / self.duration, 0.0, 1.0) } else { 1.0 }
    }
}
