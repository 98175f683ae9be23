# ruff: noqa: F821 (JupyterHub supplies get_config)
c = get_config()

# Each login gets its own copy of the lessons. Notebooks that are there already are kept.
c.Spawner.cmd = ["sh", "-c", 'mazekit lab --copy-only && exec jupyterhub-singleuser "$@"', "sh"]
c.Spawner.default_url = "/lab/tree/mazekit-lessons/01-your-first-maze.ipynb"
c.Spawner.http_timeout = 120  # a whole class logs in at once
c.Authenticator.allowed_users = {"learner01", "learner02"}
