//! The starting snake of a drawn level: traced if it is there, else laid.

use super::{Mark, WALLS};
use crate::model::Direction::{self, Down, Left, Right, Up};
use crate::model::{Grid, Position};

/// The segments, head first, and the heading.
type Start = (Vec<Position>, Direction);

/// The snake whose head is at `head`. An error says where it went wrong, and why.
pub(super) fn find(marks: &Grid<Mark>, head: Position) -> Result<Start, (Position, String)> {
    if marks.size().positions().any(|at| marks[at] == Mark::Body) {
        let explain = |(at, fault)| {
            (
                at,
                format!("{fault}; 'x' and '+' are the body, and {WALLS}"),
            )
        };
        trace(marks.clone(), head).map_err(explain)
    } else {
        lay(marks, head).ok_or((
            head,
            "there is no room here for a snake 3 long to start".into(),
        ))
    }
}

fn trace(mut untraced: Grid<Mark>, head: Position) -> Result<Start, (Position, &'static str)> {
    let mut body = vec![head];
    let mut heading = Right;
    let mut end = head;
    loop {
        let next: Vec<_> = beside(&untraced, end, Mark::Body, Direction::ALL).collect();
        match next[..] {
            [] => break,
            [(way, segment)] => {
                if end == head {
                    heading = way.opposite();
                }
                untraced[segment] = Mark::Floor;
                body.push(segment);
                end = segment;
            }
            _ => return Err((end, "the body forks or touches itself here")),
        }
    }
    let mut cells = untraced.size().positions();
    match cells.find(|&at| untraced[at] == Mark::Body) {
        Some(stray) => Err((stray, "this piece of body is not joined to the head")),
        None => Ok((body, heading)),
    }
}

/// Lays a snake that heads right and lies straight if it can. It never starts against a wall, or
/// with its own body in the cell ahead.
fn lay(marks: &Grid<Mark>, head: Position) -> Option<Start> {
    for (heading, ahead) in beside(marks, head, Mark::Floor, [Right, Down, Up, Left]) {
        let ways = [heading.opposite(), Up, Down, Left, Right];
        let behind = |from| {
            let floor = beside(marks, from, Mark::Floor, ways).map(|(_, at)| at);
            floor.filter(move |&at| at != ahead)
        };
        for neck in behind(head) {
            if let Some(tail) = behind(neck).next() {
                return Some((vec![head, neck, tail], heading));
            }
        }
    }
    None
}

/// The cells next to `from` that bear `mark`, in the order of `ways`.
fn beside<const N: usize>(
    marks: &Grid<Mark>,
    from: Position,
    mark: Mark,
    ways: [Direction; N],
) -> impl Iterator<Item = (Direction, Position)> {
    ways.into_iter()
        .filter_map(move |way| Some((way, marks.size().neighbour(from, way, false)?)))
        .filter(move |&(_, at)| marks[at] == mark)
}
