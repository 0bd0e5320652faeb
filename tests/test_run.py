"""run.py makes its environment once, and then only installs into it."""

import run


def test_an_environment_that_has_worked_is_not_made_again_by_another_python(tmp_path, monkeypatch):
    python, commands = tmp_path / "python", []
    python.touch()
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "PYTHON", str(python))
    monkeypatch.setattr(run, "succeeds", lambda *command: commands.append(command[2]) or True)

    run.install("runtime")
    run.install("dev")

    assert commands == ["venv", "pip", "pip", "pip", "pip"]
