target_sources(bidama_io_objects PRIVATE
  cells.c detect.c drawing.c geojson.c header.c obj.c rows.c sketch.c table.c wkt.c)
