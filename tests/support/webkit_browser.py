"""WebKit with a profile that lasts, which its WebDriver cannot give. See puppet.py."""

import json
import sys

import gi

gi.require_version("WebKit2", "4.1")
from gi.repository import GLib, Gtk, WebKit2  # noqa: E402

errors = []


def answer(value=None):
    print(json.dumps({"value": value, "errors": errors}), flush=True)


def evaluated(view, result):
    try:
        answer(json.loads(view.evaluate_javascript_finish(result).to_json(0) or "null"))
    except GLib.Error:  # the page was being replaced, or the result has no JSON
        answer()


def obey(*_):
    line = sys.stdin.readline()
    if not line:
        return Gtk.main_quit()
    command, given = json.loads(line)
    if command == "run":
        view.evaluate_javascript(given, -1, None, None, None, evaluated)
    else:
        view.load_uri(given)
        answer()
    return True


profile = WebKit2.WebsiteDataManager(base_data_directory=sys.argv[1], base_cache_directory=sys.argv[1])
view = WebKit2.WebView(web_context=WebKit2.WebContext(website_data_manager=profile))
# With no graphics card, it would otherwise imitate one.
view.get_settings().props.hardware_acceleration_policy = WebKit2.HardwareAccelerationPolicy.NEVER
Gtk.Settings.get_default().props.gtk_enable_animations = False
window = Gtk.Window(child=view, default_width=390, default_height=844)
window.show_all()
view.load_uri("about:blank")
GLib.io_add_watch(sys.stdin, GLib.IO_IN | GLib.IO_HUP, obey)
Gtk.main()
