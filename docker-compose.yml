# Settings go in a file named .env beside this one: see docs/configuration.md.
name: keepline

services:
  api:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    user: node
    cap_drop: [ALL]
    ports:
      # Put a proxy that ends TLS in front of this.
      - 127.0.0.1:8787:8787
    env_file:
      - path: .env
        required: false
    environment:
      HOST: 0.0.0.0
      PORT: 8787
      DATABASE_URL: postgres:///keepline
      PGHOST: /run/postgresql
      PGUSER: keepline
    volumes:
      - data:/data
      - socket:/run/postgresql
    healthcheck:
      test:
        [
          CMD,
          node,
          -e,
          "fetch('http://127.0.0.1:8787/ready').then((reply) => process.exit(reply.ok ? 0 : 1))",
        ]
      interval: 10s
      timeout: 5s
      start_period: 60s
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17-bookworm
    restart: unless-stopped
    user: postgres
    shm_size: 256mb
    # It has no network: the API reaches it through a socket on a shared volume, so there is no password to leak.
    network_mode: none
    environment:
      POSTGRES_USER: keepline
      POSTGRES_DB: keepline
      POSTGRES_HOST_AUTH_METHOD: trust
    volumes:
      - postgres:/var/lib/postgresql/data
      - socket:/run/postgresql
    healthcheck:
      # Over loopback, because the server that sets up a new database listens only on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=keepline]
      interval: 5s
      timeout: 5s
      retries: 20

volumes:
  data:
  postgres:
  socket:
