package org.ripplescope.study;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.ripplescope.analysis.Method;
import org.ripplescope.analysis.Model;
import org.ripplescope.analysis.Protocol;
import org.ripplescope.lesson.Lesson;
import org.ripplescope.option.Option;
import org.ripplescope.synthetic.Generator;
import org.ripplescope.synthetic.Recovery;

/** An analysis that is given its parts as it is made, and that can be taught. */
public abstract class AbstractAnalysis<M extends Model> implements Analysis<M> {
  private final String id;
  private final List<Method<M>> methods;
  private final List<Option<?>> options;
  private final Protocol<M> protocol;
  private final Teaching<M> teaching;

  /** Its lesson and its generator, which are built only when asked for, and the score of that. */
  public record Teaching<M extends Model>(
      Supplier<Lesson> lesson, Supplier<Generator> generator, Recovery<M> recovery) {}

  protected AbstractAnalysis(
      String id,
      List<Method<M>> methods,
      List<Option<?>> options,
      Protocol<M> protocol,
      Teaching<M> teaching) {
    this.id = id;
    this.methods = methods;
    this.options = options;
    this.protocol = protocol;
    this.teaching = teaching;
  }

  @Override
  public final String id() {
    return id;
  }

  @Override
  public final List<Method<M>> methods() {
    return methods;
  }

  @Override
  public final List<Option<?>> options() {
    return options;
  }

  @Override
  public final Protocol<M> protocol() {
    return protocol;
  }

  @Override
  public final Optional<Lesson> lesson() {
    return Optional.of(teaching.lesson.get());
  }

  @Override
  public final Optional<Generator> generator() {
    return Optional.of(teaching.generator.get());
  }

  @Override
  public final Recovery<M> recovery() {
    return teaching.recovery;
  }
}
