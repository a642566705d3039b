// What converted formulas call.
#let tight(body) = {
  show math.equation: set text(top-edge: "bounds", bottom-edge: "bounds")
  body
}
// An inline formula under about 3 cm is never split. Moving a longer one would leave a loose line.
#let unbroken(body) = context if measure(body).width < 8.5em.to-absolute() { box(body) } else { body }
#let framed(body) = box(stroke: 0.45pt, inset: 0.35em, tight(body))
// An array with rules. Each cell carries its whole row, unseen, so that baselines agree.
#let ruled(frame, rows) = tight(block(stroke: frame.rules, grid(
  columns: rows.first().len(),
  ..rows.map(row => row.map(((body, cell)) => grid.cell(
    align: cell.align,
    stroke: cell.rules,
    inset: (x: if cell.narrow { 0.1em } else { 0.5em }, y: 0.35em),
    {
      for other in row { box(width: 0pt, hide(box(width: 100cm, other.first()))) }
      box(body)
    },
  ))).flatten(),
)))
// A displayed formula, shrunk if it is wider than the line, with its tag in the margin.
#let displayed(body, tag: none) = block(width: 100%, above: 0.9em, below: 0.9em, layout(size => {
  let room = size.width - if tag == none { 0pt } else { 2 * measure(tag).width + 8pt }
  let width = measure(body).width
  align(center, if width <= room { body } else {
    scale(room / width * 100%, reflow: true, box(width: width, body))
  })
  if tag != none { place(right + horizon, tag) }
}))
