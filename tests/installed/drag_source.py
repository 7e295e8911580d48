"""A window from which the file that it is given can be dragged, as from a file manager."""

import sys
from pathlib import Path

import gi

gi.require_versions({"Gdk": "3.0", "Gtk": "3.0"})
from gi.repository import Gdk, Gtk


def give_file(_widget: Gtk.Widget, _drag: Gdk.DragContext, data: Gtk.SelectionData, *_: int) -> None:
    data.set_uris([Path(sys.argv[1]).as_uri()])


button = Gtk.Button()
button.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY)
button.drag_source_add_uri_targets()
button.connect("drag-data-get", give_file)
Gtk.Window(title="Drag me", child=button, default_width=200, default_height=200).show_all()
Gtk.main()
