# Woundtrack on PostgreSQL. docs/hosting.md explains the settings, which go in a .env file.
services:
  app:
    build: .
    command: ["serve", "--workers", "${WOUNDTRACK_WORKERS:-2}"]
    environment:
      # The password is kept out of the URL, where some characters would need escaping.
      DATABASE_URL: postgres://woundtrack@database/woundtrack
      PGPASSWORD: ${POSTGRES_PASSWORD:?Choose a database password in .env}
      # A container cannot see the address by which phones reach its host.
      WOUNDTRACK_URL: ${WOUNDTRACK_URL:?Put the address that players will open in .env}
      WOUNDTRACK_HOSTS: ${WOUNDTRACK_HOSTS:-}
      WOUNDTRACK_PROXIES: ${WOUNDTRACK_PROXIES:-}
    ports:
      - "${WOUNDTRACK_PUBLISH:-8000}:8000"
    volumes:
      - data:/data
    user: "10001"
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8000/healthz')
      interval: 10s
      timeout: 10s
      start_period: 60s
    depends_on:
      database:
        condition: service_healthy
    init: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: woundtrack
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a database password in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: while it sets itself up, the server listens only on its socket.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "woundtrack"]
      interval: 5s
      timeout: 5s
      retries: 12
    restart: unless-stopped

# Named outright, so that the data is found whatever this folder is called.
volumes:
  data:
    name: woundtrack_data
  database:
    name: woundtrack_database
