@rem The npm scripts need `exec` for signals to reach the server. On Windows, which has neither, they find this.
@%*
