package org.ripplescope.data;

import java.util.function.Supplier;

/** Keeps what is slow to derive from a column of text and can always be derived again. */
public interface Cache {
  /** Keeps nothing. */
  Cache NONE =
      new Cache() {
        @Override
        public <T> T get(String recipe, Texts input, Class<T> type, Supplier<T> derive) {
          return derive.get();
        }
      };

  /**
   * What {@code derive} gives, or gave before for the same recipe and an equal input.
   *
   * @param recipe names the derivation with its version and every setting that affects it
   * @param type a record or a column
   */
  <T> T get(String recipe, Texts input, Class<T> type, Supplier<T> derive);
}
