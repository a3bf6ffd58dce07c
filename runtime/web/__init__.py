"""What the channels, the inspector and the server share: requests, access, and the assistant behind them."""
