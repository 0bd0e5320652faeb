"""Everything under /admin.

Only the routes in `sign_in` are open to someone who has not signed in. Of the rest, only those marked
`open_to_makers` are open to a maker.
"""
