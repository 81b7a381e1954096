//! The wrong versions of the steps that the catalogue of mistakes uses.

use super::input::{Face, Turn};
use super::rules::{Ring, Stickers, ring};

pub fn backwards_for(faces: &[Face], turn: Turn) -> bool {
    turn.is_clockwise != faces.contains(&turn.face)
}

pub fn spin_backwards(stickers: Stickers) -> Stickers {
    [2, 5, 8, 1, 4, 7, 0, 3, 6].map(|from| stickers[from])
}

/// The ring of `face`. Round the `spoilt` one, the strip that lies on `neighbour` is listed from the wrong end.
pub fn flip_a_strip(spoilt: Face, neighbour: Face, face: Face) -> Ring {
    let mut strips = ring(face);
    for (owner, edge) in &mut strips {
        if face == spoilt && *owner == neighbour {
            edge.reverse();
        }
    }
    strips
}
