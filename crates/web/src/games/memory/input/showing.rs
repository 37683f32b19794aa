//! Timing a showing by the frames that draw it, since a timer knows nothing of the screen.

/// A longer wait than this was a hiccup, and says nothing of when the next frame will come.
const SLOWEST_FRAME_MS: f64 = 34.0;

/// A showing that ends by itself.
#[derive(Clone, Copy)]
pub(super) struct Showing {
    length_ms: f64,
    /// `None` until it has been drawn.
    first_frame: Option<f64>,
    /// From the first frame to the latest.
    shown_ms: f64,
}

impl Showing {
    pub(super) fn new(length_ms: u32) -> Self {
        Self { length_ms: length_ms.into(), first_frame: None, shown_ms: 0.0 }
    }

    /// Notes a frame. True if hiding the numbers in it comes nearer the length than waiting for
    /// the next would.
    pub(super) fn is_over_at(&mut self, now: f64) -> bool {
        let shown_ms = now - *self.first_frame.get_or_insert(now);
        let frame_ms = (shown_ms - self.shown_ms).min(SLOWEST_FRAME_MS);
        self.shown_ms = shown_ms;
        shown_ms + frame_ms / 2.0 >= self.length_ms
    }

    pub(super) fn shown_ms(self) -> u32 {
        self.shown_ms as u32
    }

    /// From 1 down to 0.
    pub(super) fn share_left(self) -> f64 {
        (1.0 - self.shown_ms / self.length_ms).max(0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_showing_is_right_to_half_a_frame_at_any_rate() {
        for (rate, length) in
            [30, 60, 144, 240].into_iter().flat_map(|r| [650, 430, 210].map(|l| (r, l)))
        {
            let (mut showing, frame) = (Showing::new(length), 1_000.0 / f64::from(rate));
            let mut times = (0..).map(|count| f64::from(count) * frame);
            let shown = times.find(|time| showing.is_over_at(5_000.0 + time)).unwrap();
            assert!(
                (shown - f64::from(length)).abs() <= frame / 2.0 + 1e-6,
                "{shown} at {rate} Hz"
            );
        }
    }
}
