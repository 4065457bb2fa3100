package org.ripplescope.task;

/** A problem that the user can put right. It is shown as one message, with no stack trace. */
public class InputException extends RuntimeException {
  private final Message message;

  public InputException(Message message) {
    this.message = message;
  }

  public InputException(Message message, Throwable cause) {
    super(cause);
    this.message = message;
  }

  public static InputException of(String key, Object... args) {
    return new InputException(Message.of(key, args));
  }

  public Message message() {
    return message;
  }

  @Override
  public String getMessage() {
    return message.format();
  }
}
