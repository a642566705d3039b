"""What runs in Pyodide, in the page's Web Worker. static/worker.js calls `page.Page`."""
