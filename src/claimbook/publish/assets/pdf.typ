// How a paper's PDF looks. pdf.lua writes the calls.

#let muted = rgb("#52606d")
#let rule = rgb("#c9d0d8")
#let (good, bad, unsure, amber) = ("#00695c", "#b03d00", "#7a5600", "#e8c35a").map(rgb)
#let colours = (
  reproduced: good, agrees: good, holds: good, contradicted: bad, differs: bad, fails: bad,
  inconclusive: amber, undecided: unsure,
)
#let solid = ("reproduced", "contradicted", "inconclusive")
#let width = 17cm // of the text

#let anchor(name) = [#metadata(none)#label(name)]

#let styled(classes, body) = {
  let colour = colours.at(classes.last(default: ""), default: muted)
  if "verdict" in classes {
    let filled = classes.last() in solid
    let ink = if colour == amber { black } else if filled { white } else { colour }
    box(
      fill: if filled { colour }, stroke: 0.6pt + colour, radius: 1em, inset: (x: 0.5em), outset: (y: 0.27em),
      text(ink, font: ("DejaVu Sans", "DejaVu Sans Mono"), size: 6.8pt, weight: "bold", body),
    )
  } else if "ours" in classes {
    box(strong(body))
  } else if "name" in classes {
    show link: set text(black)
    strong(body)
  } else if "place" in classes {
    h(0.4em) + text(muted, size: 8pt, body) + h(1fr)
  } else if "theirs" in classes {
    text(colour, size: 0.9em, body) + linebreak()
  } else if "spread" in classes or "note" in classes {
    linebreak() + text(muted, size: 0.9em, body)
  } else if "absent" in classes {
    text(muted, body)
  } else if "qualifier" in classes {
    text(muted, size: 8pt, body)
  } else if classes.any(name => name in colours) {
    text(colour, body)
  } else {
    body
  }
}

#let cells(columns, headed, ..given) = {
  let all = given.pos()
  set par(justify: false, leading: 0.45em)
  set text(size: if columns > 8 { 6.8pt } else if columns > 6 { 7.5pt } else { 8.5pt }, hyphenate: columns > 6)
  show table.cell: cell => if cell.y < headed { strong(cell) } else { cell }
  set table.cell(breakable: false)
  let laid(widths) = table(
    columns: widths,
    inset: (x: if columns > 6 { 2.5pt } else { 4pt }, y: 4pt),
    stroke: (_, y) => (bottom: if y + 1 == headed { 0.6pt + muted } else { 0.3pt + rule }),
    table.header(..all.slice(0, headed * columns)),
    ..all.slice(headed * columns),
  )
  // A table that fits is spread over the whole width, and one that does not is left to wrap.
  layout(room => {
    let natural = range(columns).map(x => calc.max(..all.chunks(columns).map(row => measure(row.at(x, default: table.cell[]).body).width)))
    let spare = room.width - natural.sum() - columns * 12pt
    laid(if spare > 0pt { natural.map(one => one + 12pt + spare / columns) } else { columns })
  })
}

#let labelled(..parts) = grid(
  columns: (auto, 1fr), column-gutter: 0.9em, row-gutter: 0.55em,
  ..parts.pos().enumerate().map(((index, part)) => if calc.even(index) { strong(part) } else { part }),
)

// `pixels` is its width on a page, where 832 fill a card. One of near half a page shrinks a little, so that two
// share a page. A tall one shrinks to leave room for its caption.
#let picture(file, alt, pixels) = layout(room => {
  let wide = if pixels == none { room.width } else { room.width * calc.min(pixels / 832, 1) }
  let high = measure(image(file, width: wide)).height
  align(center, image(file, alt: alt, width: wide * calc.min(if high < 12cm { 9.2cm } else { 19cm } / high, 1)))
})

#let plate(body) = block(width: 100%, sticky: true, body)
#let says(body) = block(sticky: true, text(size: 10.5pt, body))
#let shows(body) = block(sticky: true, body)
#let entry-head(body) = block(width: 100%, sticky: true, below: 0.9em, body)
#let entry-foot(body) = block(width: 100%, breakable: false, text(muted, size: 8pt, body))
#let csl-entry(body) = block(inset: (left: 1.5em), { set par(justify: false); h(-1.5em); body })

#let entry(id, classes, body) = {
  let verdict = classes.find(name => name.starts-with("is-")).slice(3)
  let edge = if "claim" in classes {
    (left: (paint: colours.at(verdict, default: muted), thickness: 2pt, dash: if verdict in solid { "solid" } else { "dotted" }))
  } else { (:) }
  set text(size: 9.5pt)
  set par(justify: false, spacing: 0.8em)
  let card = block.with(width: 100%, inset: 8pt, stroke: (rest: 0.5pt + rule, ..edge), above: 1.2em, below: 1.2em)
  let whole = body + place(bottom + right, dy: 6pt, dx: 5pt, text(muted, size: 5.5pt, raw(id)))
  // Only a long table is worth breaking between pages.
  context card(breakable: "exhibit" not in classes and measure(card(body), width: width).height > 13cm, whole)
}

#let chapter(title, subtitle) = {
  pagebreak(weak: true)
  heading(level: 1, title)
  block(below: 1.6em, text(muted, size: 12pt, subtitle))
}

#let paper(title, source, run, body) = {
  set document(title: title, date: none)
  set text(font: ("Libertinus Serif", "DejaVu Sans", "DejaVu Sans Mono"), size: 10.5pt, lang: "en", region: "gb")
  set par(justify: true)
  set page(paper: "a4", margin: (x: (21cm - width) / 2, y: 2.2cm), footer: context {
    set text(muted, size: 8pt)
    if here().page() > 1 { grid(columns: (1fr, auto), run, counter(page).display()) }
  })
  show heading: set block(above: 1.6em, below: 0.9em)
  show heading.where(level: 1): set text(size: 19pt)
  show heading.where(level: 2): set text(size: 13pt)
  show link: set text(rgb("#0063a0"))
  v(2cm)
  par(justify: false, leading: 14pt, text(size: 25pt, weight: "bold", hyphenate: false, title))
  par(justify: false, text(muted, source))
  run
  v(1cm)
  show outline.entry: it => { show link: set text(black); it }
  // A study of one page lists its sections.
  context outline(depth: if query(heading.where(level: 1, outlined: true)).len() > 2 { 1 } else { 2 })
  body
}
