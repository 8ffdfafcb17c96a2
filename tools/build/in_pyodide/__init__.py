"""Build steps that run inside Pyodide, under Node: see ../run_in_pyodide.js."""
