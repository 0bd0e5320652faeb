"""An owner's logo, accent colour and name, made into what pages and home screens show.

`logo` and `drawing` load Pillow, which would add to every worker's memory, so import them only when needed.
"""
