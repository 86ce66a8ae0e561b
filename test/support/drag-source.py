"""A window from which a file can be dragged, as from a file manager. It prints a line once it is shown."""
import sys
from pathlib import Path

import gi

gi.require_version('Gtk', '3.0')
from gi.repository import Gdk, Gtk

file, x, y = sys.argv[1:]
window = Gtk.Window(type=Gtk.WindowType.POPUP)
window.move(int(x), int(y))
window.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY)
window.drag_source_add_uri_targets()
window.connect('drag-data-get', lambda _window, _context, data, *_: data.set_uris([Path(file).as_uri()]))
window.connect('map-event', lambda *_: print('shown', flush=True))
window.show()
Gtk.main()
