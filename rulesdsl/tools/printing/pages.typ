// A page for each SVG file, at the file's own size. All content comes in as data.
#let job = json(bytes(sys.inputs.job))
#set document(title: job.title)
#set page(width: job.width * 1mm, height: job.height * 1mm, margin: 0pt)
#for file in job.files {
  page(place(top + left, image(file, width: 100%, height: 100%)))
}
