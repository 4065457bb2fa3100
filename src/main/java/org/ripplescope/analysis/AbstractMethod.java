package org.ripplescope.analysis;

import java.util.List;
import org.ripplescope.option.Option;

/** A method that is given its id and its options as it is made. */
public abstract class AbstractMethod<M extends Model> implements Method<M> {
  private final String id;
  private final List<Option<?>> options;

  protected AbstractMethod(String id, List<Option<?>> options) {
    this.id = id;
    this.options = options;
  }

  @Override
  public final String id() {
    return id;
  }

  @Override
  public final List<Option<?>> options() {
    return options;
  }
}
