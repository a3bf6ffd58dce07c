- name: cancel an order
  turns:
    - message: I need to cancel an order
      response: What is the order number?
    - message: something like 40721
      response: An order number is two letters and five digits, like AB12345.
    - message: it is KD40721
      response: Do you want to cancel order KD40721?
    - message: "yes"
      response: Order KD40721 is cancelled.
    # The slot ended with the topic.
    - message: cancel my order
      response: What is the order number?
    - message: never mind
      response: All right, nothing is cancelled.

- name: the order number outlasts a digression
  turns:
    - message: cancel my order KD40721
      response: Do you want to cancel order KD40721?
    - message: when are you open?
      response: |
        <text>We are open from 9 to 5, Monday to Saturday.</text>
        <text>Do you want to cancel order KD40721?</text>
    - message: "no"
      response: All right, order KD40721 stands.

- name: the name outlasts its topic
  turns:
    - message: who are you?
      response: I look after orders. And you are?
    - message: Ann
      response: Nice to meet you, Ann.
    - message: please cancel order KD40721
      response: Do you want to cancel order KD40721?
    - message: yes please
      response: Order KD40721 is cancelled, Ann.
    - message: forget my name
      response: I have forgotten your name.
    - message: hello
      response: Hello, stranger! I can cancel an order for you.

- name: a typo and a correction
  turns:
    - message: I'd like to cancle my order
      response: What is the order number?
    - message: ab12345
      response: Do you want to cancel order AB12345?
    - message: sorry, I meant AB54321
      response: Do you want to cancel order AB54321?
    - message: yep
      response: Order AB54321 is cancelled.

- name: anything else
  turns:
    - message: sing me a song
      response: Sorry, I did not understand. Try "cancel my order".
