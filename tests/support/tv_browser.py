"""Chromium 87 in Qt 5, run by the system's Python. See puppet.py."""

import json
import sys

from PyQt5.QtCore import QSocketNotifier, Qt, QUrl
from PyQt5.QtTest import QTest
from PyQt5.QtWebEngineWidgets import QWebEnginePage, QWebEngineProfile, QWebEngineView
from PyQt5.QtWidgets import QApplication

errors = []


class Page(QWebEnginePage):
    def javaScriptConsoleMessage(self, level, message, line, source):
        if level == self.ErrorMessageLevel:
            errors.append(f"{message} in {source}:{line}")


def answer(value=None):
    print(json.dumps({"value": value, "errors": errors}), flush=True)


def obey():
    line = sys.stdin.readline()
    if not line:
        return application.quit()
    command, given = json.loads(line)
    if command == "run":
        return view.page().runJavaScript(given, answer)
    if command == "open":
        view.load(QUrl(given))
    elif command == "key":
        QTest.keyClick(view.focusProxy(), getattr(Qt, f"Key_{given}"))
    elif command == "picture":
        view.grab().save(given)
    return answer()


application = QApplication(["tv"])
profile, view = QWebEngineProfile(), QWebEngineView()
view.setPage(Page(profile, view))
view.resize(1280, 720)
view.show()
view.load(QUrl("about:blank"))
commands = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Read, activated=obey)
application.exec()
