// A page for each SVG file, with the lines of text that overprint.py lifted out of it. All content comes in as data.
#let job = json(bytes(sys.inputs.job))
#set document(title: job.title)
#set page(width: job.width * 1mm, height: job.height * 1mm, margin: 0pt)
#set text(font: job.families, top-edge: "baseline", bottom-edge: "baseline")

#let overprint(line) = context {
  let words = text(size: line.size * 1mm, weight: line.weight, fill: rgb(line.fill), line.text)
  let width = measure(words).width
  let (x, y, across, down) = line.clip.map(side => side * 1mm)
  let placed = place(dx: line.x * 1mm - width * line.before, dy: line.y * 1mm, box(width: width + 1mm, words))
  place(top + left, dx: x, dy: y, block(width: across, height: down, clip: true, placed))
}

#for sheet in job.sheets {
  page({
    place(top + left, image(sheet.file, width: 100%, height: 100%))
    sheet.lines.map(overprint).join()
  })
}
