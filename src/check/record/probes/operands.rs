//! Which variables a statement or a condition compares or adds directly, with no conversion in between.

use super::syntax::{CALLS, OWNER_ROLES, SUBSCRIPTS};
use crate::check::record::recording::{Operands, VariableId};
use crate::teach::source::Node;
use crate::text::joined;

const AND: &[&str] = &["and", "&&"];
const OR: &[&str] = &["or", "||"];
const EQUALS: &[&str] = &["==", "===", "is"];
const COMPARISONS: &[&str] = &["==", "===", "is", "!=", "!==", "is not", "in", "not in"];
const WRAPPERS: &[&str] = &["parenthesized_expression", "condition_clause", "expression_statement", "("];

/// Gives the variable that a node names, if it names one.
type Lookup<'a> = &'a mut dyn FnMut(Node<'_>) -> Option<VariableId>;

/// `nodes` are all the parts of the site, from the outermost.
pub fn of(nodes: &[Node<'_>], variable: Lookup<'_>) -> Operands {
    let condition = nodes[0].field("condition").map(unwrapped);
    let parts = condition.and_then(chain).map(|chain| chain.parts).unwrap_or_default();
    Operands {
        parts: parts.iter().map(|part| joined(part.text().split_whitespace(), " ")).collect(),
        is_one_equality: condition.is_some_and(|condition| sides(condition, EQUALS).is_some()),
        compared: nodes.iter().filter_map(|&node| compared(node, variable)).collect(),
        added: nodes.iter().filter_map(|&node| added(node, variable)).collect(),
    }
}

/// A condition such as `a and b and c`.
pub struct Chain<'t> {
    pub parts: Vec<Node<'t>>,
    /// The first part that has this outcome decides the whole: true for `or`, and false for `and`.
    pub decider: bool,
}

pub fn chain(condition: Node<'_>) -> Option<Chain<'_>> {
    let mut rest = unwrapped(condition);
    let decider = sides(rest, OR).is_some();
    let mut parts = Vec::new();
    while let Some([left, right]) = sides(rest, if decider { OR } else { AND }) {
        parts.insert(0, right);
        rest = left;
    }
    parts.insert(0, rest);
    (parts.len() > 1).then_some(Chain { parts, decider })
}

fn unwrapped(condition: Node<'_>) -> Node<'_> {
    condition.descendants().find(|node| !node.is(WRAPPERS)).unwrap_or(condition)
}

/// The two sides of `node`, if it has one of these operators.
fn sides<'t>(node: Node<'t>, operators: &[&str]) -> Option<[Node<'t>; 2]> {
    let sides: Vec<Node<'t>> = node.children().filter(|side| !side.is(&["line_continuation"])).collect();
    sides.try_into().ok().filter(|_| node.tokens_and_children().any(|token| token.is(operators)))
}

/// As in `code == target`, `code in visited` or `visited.has(code)`.
fn compared(node: Node<'_>, variable: Lookup<'_>) -> Option<[VariableId; 2]> {
    let [one, other] = sides(node, COMPARISONS).or_else(|| owner_and_argument(node))?;
    Some([variable(one)?, variable(other)?])
}

fn owner_and_argument(call: Node<'_>) -> Option<[Node<'_>; 2]> {
    let function = call.field("function").unwrap_or(call);
    let owner = OWNER_ROLES.iter().find_map(|role| function.field(role)).filter(|_| call.is(CALLS))?;
    Some([owner, call.field("arguments")?.children().next()?])
}

/// As in `digit + step` or `code[i] + 1`.
fn added(node: Node<'_>, variable: Lookup<'_>) -> Option<(VariableId, Option<VariableId>)> {
    let [left, right] = sides(node, &["+"])?;
    let left = if left.is(SUBSCRIPTS) { OWNER_ROLES.iter().find_map(|role| left.field(role))? } else { left };
    let right = if right.is(&["number"]) { None } else { Some(variable(right)?) };
    Some((variable(left)?, right))
}
