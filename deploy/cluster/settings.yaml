# Only nginx may say where a request came from.
trustProxy: 10.77.0.10
