services:
  redline:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put your token in .env}
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 20s

volumes:
  data:
