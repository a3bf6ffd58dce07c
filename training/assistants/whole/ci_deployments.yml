flows:
  run_pipeline:
    description: Start a new build.
    requests: |
      build [main](branch)
      Could you kick off CI for [feature/new-checkout](branch) in [storefront](repo)?
      trigger a pipeline
      I pushed but nothing started, so run it by hand.
      run the [nightly](workflow) on [develop](branch) [without cache](use_cache=no)
      test my branch pls
      Start the [e2e suite](workflow) for [payments-api](repo).
      need a fresh build of [mobile-app](repo)
      How do I launch a job manually?
      fire off [lint and test](workflow)
      I'd like to see whether [fix/timezones](branch) goes green; start it.
      ci go
    slots:
      repo:
        ask: Which repository?
        type: text
        answers: |
          [acme/backend](repo)
          It's in [design-tokens](repo).
          the [monorepo](repo), branch [next](branch)
          [infra-live](repo) pls
          I want the [smoke tests](workflow).
      branch:
        ask: Which branch?
        type: text
        answers: |
          [release/4.2](branch)
          mine, [jk/retry-logic](branch)
          Use [trunk](branch), and [start clean](use_cache=no).
          off [hotfix-881](branch)
          It's called [bump-deps](branch), I believe.
      workflow:
        ask: Which workflow?
        type: text
        answers: |
          [build.yml](workflow)
          just the [unit tests](workflow)
          The one named [Full Matrix](workflow).
          [docker publish](workflow) i think
          repo is [docs-site](repo)
      use_cache:
        ask: Use the build cache?
        type: bool
        answers: |
          [yeah](use_cache=yes)
          [No, from scratch.](use_cache=no)
          [i think its poisoned so no](use_cache=no)
          [Keep it](use_cache=yes), I'm in a hurry.
          [sure](use_cache=yes)
    corrections: |
      no [develop](branch)
      Run [integration](workflow), not [unit tests](-workflow).
      [skip the cache](use_cache=no)
      Wrong repo: [acme/frontend](repo).
      [release/4.3](branch) not [release/4.2](-branch), [cache on](use_cache=yes)
      it's [admin-ui](repo) rather than [storefront](-repo)
      Make it the [benchmarks](workflow).
      no, [sdk-go](repo), [master](branch)
    agreements: |
      run it
      Yes, thanks.
      y
      Correct. Will it post on the PR?
    refusals: |
      no i forgot to commit something
      Don't start it.
    asides: |
      rebasing, sec
      Is that the arm runner?
      works on my machine obviously
      What did I name it...
      does a draft PR matter
  build_status:
    description: Tell the user whether a build passed, failed or is running.
    requests: |
      is main green
      Has my pipeline finished?
      status #4821
      did the nightly pass
      How far along is the run for my PR?
      are checks done yet
      Still building?
      result of the last ci run
  why_failed:
    description: Show the error and logs from a failed build.
    requests: |
      why is it red
      Which test broke run 4821?
      logs pls
      what killed my pipeline
      It just says exit code 137. What happened?
      show me the stack trace from the last failure
      I can't work out what the lint step is complaining about.
      output of the failing job
  retry_build:
    description: Re-run a build that has already run
    requests: |
      that test is flaky, go again
      Please re-run only the failed jobs.
      retry 4821
      network blip, give it another shot
      The runner died halfway, so repeat that run.
      restart the same build
      one more try on the red one
      Can you redo the last attempt?
  cancel_build:
    description: Stop a running or queued build.
    requests: |
      kill 4830
      It's been hanging for an hour. Abort it.
      cancel run
      pushed the wrong thing, stop ci
      Take my jobs out of the queue.
      halt the nightly, its hogging the runners
      No point letting that build finish.
      terminate the pipeline on my branch
  deploy:
    description: Release a version to an environment.
    requests: |
      ship [v2.14.0](version) to [production](environment)
      QA would like the latest [billing](service) on [staging](environment).
      deploy
      push [auth-service](service) out as a [canary](strategy=canary)
      It's approved, so let's get it in front of customers.
      promote [a1b9f3c](version) to [prod-eu](environment)
      Please roll out [search](service) [3.1](version), [blue-green](strategy=blue_green).
      get my change onto [the demo box](environment)
      time to release
      Can [web](service) go live?
      put [build 912](version) on [uat](environment)
      i need to send the hotfix out
    slots:
      service:
        ask: Which service?
        type: text
        answers: |
          [notifications](service)
          The [image resizer](service), version [1.8.2](version).
          just [gateway](service)
          It's [orders-worker](service) this time.
          target is [preprod](environment)
      version:
        ask: Which version or commit?
        type: text
        answers: |
          [v5.0.0-rc2](version)
          sha [7de40aa](version)
          Take [latest](version), to [dev](environment).
          the tag is [2027.01.02](version)
          We tested [4.6.1](version), so that.
      environment:
        ask: To which environment?
        type: text
        answers: |
          [prod](environment)
          Only [sandbox](environment) for now.
          to [qa-2](environment), [rolling](strategy=rolling)
          [us-west production](environment) first
          do it as a [canary](strategy=canary)
      strategy:
        ask: Rolling, canary or blue-green?
        type: rolling|canary|blue_green
        answers: |
          [rolling](strategy=rolling)
          Try it on [a small slice of traffic first](strategy=canary).
          [b/g](strategy=blue_green) pls
          The usual [rolling update](strategy=rolling).
          [blue green](strategy=blue_green) so we can flip back
    corrections: |
      NO [staging](environment)
      It's [v2.14.1](version), not [v2.14.0](-version).
      use [canary](strategy=canary)
      I meant [orders-api](service).
      [prod-us](environment) not [prod-eu](-environment), and [rolling](strategy=rolling)
      new commit just landed, take [c04e771](version)
      Not [web](-service), [web-admin](service), at [2.2](version).
      no, [blue-green](strategy=blue_green) to [live](environment)
    agreements: |
      ship it
      Confirmed.
      yes. do migrations run first?
      Go, and thanks.
    refusals: |
      no its friday
      Hold off, QA found something.
    asides: |
      warning the channel first
      Who's on call?
      last one was scary
      Let me skim the changelog.
      will there be downtime
  rollback:
    description: Return an environment to an earlier release.
    requests: |
      revert [prod](environment) NOW
      Errors spiked after the release. Go back to the previous one.
      rollback
      put [checkout](service) back on [v1.9.3](version)
      Please undo the last deploy of [search](service) on [staging](environment).
      the new version is broken, back it out
      return to [build 908](version) and [freeze deploys](freeze=yes)
      We need yesterday's release restored in [prod-eu](environment).
      unship [mailer](service)
      How do I get back to the last good one?
      downgrade [api](service) to [6.0](version)
      that hotfix made it worse, pull it
    slots:
      service:
        ask: Which service should be rolled back?
        type: text
        answers: |
          [cart](service)
          Looks like [recommendations](service) is the culprit.
          [login-ui](service) in [production](environment)
          the [pdf exporter](service)
          go back to [v3.3](version)
      environment:
        ask: In which environment?
        type: text
        answers: |
          [live](environment), unfortunately
          It's only on [staging-b](environment).
          [prod-apac](environment)
          in [perf](environment), [no freeze](freeze=no)
          Customers are seeing it, so [production](environment).
      version:
        ask: Back to which version?
        type: text
        answers: |
          [v7.1.4](version)
          last good was [e91b2d0](version)
          [10.2](version) was stable.
          to [release-88](version) and [lock it there](freeze=yes)
          The service is [scheduler](service).
      freeze:
        ask: Block further deploys afterwards?
        type: bool
        answers: |
          [yes lock it](freeze=yes)
          [No, a fix is on its way.](freeze=no)
          [please](freeze=yes), until we understand this
          [leave it open](freeze=no)
          [nope](freeze=no)
    corrections: |
      further, [v7.1.2](version)
      No, [prod-us](environment).
      [dont freeze](freeze=no)
      It's [basket](service), not [cart](-service).
      [v1.9.3](-version) has the bug too, use [v1.9.1](version)
      [Do block deploys](freeze=yes), and it's [staging](environment).
      not [live](-environment), [preprod](environment)
      no, [indexer](service) to [2.0.5](version)
    agreements: |
      yes go go go
      Correct. Does the database stay as is?
      do it thx
      Proceed.
    refusals: |
      wait no its recovering
      No, we'll fix forward.
    asides: |
      pager is going nuts
      I'm looking at the graphs.
      who merged that
      Will sessions be dropped?
      on the incident call, hang on
  whats_deployed:
    description: The user wants to know which version is running where.
    requests: |
      whats on prod right now
      Has my commit reached staging?
      current version of billing
      who deployed last and when
      Are EU and US on the same release?
      is the hotfix live
      Show me the deployment history.
      which sha is uat running
  set_secret:
    description: Add or update a secret or environment variable.
    requests: |
      the pipeline needs an API token, where does it go
      Change LOG_LEVEL to debug for staging.
      new env var
      we rotated the db password, ci needs the new one
      How do I store a signing key for builds?
      add NPM_TOKEN
      Please replace the expired registry credential.
      set a masked variable
  approve_release:
    description: Give the manual approval that a waiting deployment needs
    requests: |
      theres a gate waiting on me, let it through
      I sign off on Priya's production release.
      approve
      lgtm on the pending deploy
      Unblock the held job; I'm the required reviewer.
      give my ok to release 4.2
      I got an email asking for my approval. Granted.
      thumbs up the paused rollout
  minutes_usage:
    description: Show how many build minutes have been used.
    requests: |
      how many minutes do we have left
      Are we near our CI quota?
      usage this month
      which repo burns the most credits
      How much runner time did we consume in December?
      are we going to blow the allowance
      macOS minutes so far?
      when does our compute budget reset
  queue_status:
    description: Report on runner availability and queue length.
    requests: |
      are the runners down
      How long is the wait for a machine at the moment?
      queue depth
      everyones jobs are stuck pending, whats up
      Are any Windows agents online?
      how many builds are lined up
      Is CI backed up today?
      idle workers?
unserved: |
  merge my pull request
  Fix the failing test for me.
  create a new repository
  Give the intern access to our org.
  write a dockerfile
  Can we buy more minutes?
  delete the staging environment
  run a sql query on prod
  Why is it called a canary?
  who coined continuous integration
  do other teams deploy on fridays
  don't roll back, it was a false alarm
  I'm not approving that until I've read it.
  builds have been so fast lately
