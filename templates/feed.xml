<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="en">
  <id>{{ full_address(request, "/feed.xml") }}</id>
  <title>{{ name }}</title>
  <link rel="self" type="application/atom+xml" href="{{ full_address(request, '/feed.xml') }}"/>
  <link rel="alternate" type="text/html" href="{{ full_address(request, '/') }}"/>
  <author><name>{{ name }}</name></author>
  <updated>{{ (entries[0].out_at if entries else begins_at).isoformat() }}</updated>
  {% for entry in entries %}
  {% set link = full_address(request, "/play/%s" % entry.day) %}
  <entry>
    <id>{{ link }}</id>
    <title>No. {{ entry.number }}: {{ entry.theme }}</title>
    <link rel="alternate" type="text/html" href="{{ link }}"/>
    {% if entry.byline %}
    <author><name>{{ entry.byline }}</name></author>
    {% endif %}
    <published>{{ entry.out_at.isoformat() }}</published>
    <updated>{{ entry.out_at.isoformat() }}</updated>
    <summary>A {{ entry.difficulty }} {{ "encore" if entry.is_encore else "board" }} for {{ entry.day | long_date }}.</summary>
  </entry>
  {% endfor %}
</feed>
