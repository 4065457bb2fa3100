package org.ripplescope.data;

import java.lang.ref.SoftReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** A cache for a process that has no project folder. It gives way when memory is short. */
public final class MemoryCache implements Cache {
  private record Key(String recipe, Texts input) {}

  private SoftReference<Map<Key, Object>> kept = new SoftReference<>(null);

  @Override
  public <T> T get(String recipe, Texts input, Class<T> type, Supplier<T> derive) {
    Key key = new Key(recipe, input);
    // Not computeIfAbsent: one derivation asks for another.
    Object known = results().get(key);
    if (known != null) {
      return type.cast(known);
    }
    T result = derive.get();
    results().put(key, result);
    return result;
  }

  private synchronized Map<Key, Object> results() {
    Map<Key, Object> results = kept.get();
    if (results == null) {
      results = new ConcurrentHashMap<>();
      kept = new SoftReference<>(results);
    }
    return results;
  }
}
