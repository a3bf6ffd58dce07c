documents:
  readme.md: |
    # The `knowledge/` folder

    Put the files that your pipeline should index here. **Edit them** to change what is retrieved.
    >> where do files for indexing go
  template.txt: |
    Q: What is Tidewater and what can I do with it?
    A: Tidewater is an open data orchestration framework. You can build nightly reports, machine learning jobs or any workflow that needs dependable scheduling.
    >> what is this tool for | could i use it to retrain a model every night | what sort of things can be built | could this help my support team automate reports | what can tidewater help with

    Q: What is a DAG in Tidewater?
    A: A DAG (directed acyclic graph) describes tasks and the order in which they run.
    >> what does dag stand for | how are dependencies expressed

    Q: What is a sensor?
    A: A sensor is a task that waits for something outside, such as a file arriving.
    >> can a job hold off until an upload lands | explain sensors

    Q: How do I schedule a pipeline?
    A: Give it a cron expression in pipeline.yml.
    >> make it run every monday | where does the cron go | help with scheduling

    Q: How does Tidewater handle failures?
    A: A failed task is retried three times with growing delays, and then its owner is alerted.
    >> what if a step crashes | are there automatic retries | will i be told when something breaks | who gets contacted when a task fails

    Q: How do I test my pipeline?
    A: Run tide dev, which starts a local scheduler and a viewer in which you can step through tasks.
    >> how can i try it out on my laptop | debugging | how do i check my pipeline works | can i talk to the scheduler locally

    Q: Where do I keep passwords?
    A: In the secrets store. Tasks read them as environment variables, and logs mask them.
    >> how to give a task an api key | are credentials visible in logs

    Q: Can I write my own operators?
    A: Yes. Subclass Operator in Python and put it in plugins/.
    >> is it extensible | can i add custom code | how can i make it do something new

    Q: Do I need Docker?
    A: No. Containers are optional, and tasks run as plain processes by default.
    >> are containers required | can it run without kubernetes

    Q: What is a backfill?
    A: A run of a pipeline for dates in the past.
    >> how do i reprocess last month | rerun historical data
unanswered: |
  how much does the cloud version cost
  who maintains tidewater
  does it run on windows
  is it faster than airflow
  does it support java
  which licence is it under
  how do i upgrade to v3
  best hiking trails nearby
  why is the sky blue
flows:
  help:
    description: Answer the user's question on what the assistant can do to help them
    requests: |
      what can you help with
      what are you able to do
  human_handoff:
    description: Connect the customer with a human support agent when they ask for a person
    requests: |
      i need a person
      put me through to support
  show_faqs:
    description: Show the most frequently asked questions about Tidewater
    requests: |
      list the faqs
      show common questions
  leave_feedback:
    description: Collect feedback about the assistant
    requests: |
      i want to leave feedback
      can i rate this chat
  hello:
    description: Greet the user
    requests: |
      hey
      good morning
  latest_version:
    description: Answer questions about releases and the changelog
    requests: |
      what's the newest release
      what changed in 2.4
