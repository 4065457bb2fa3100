package org.ripplescope.analysis;

import java.util.Collections;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.TreeMap;
import org.ripplescope.data.Texts;

/**
 * A model as named arrays with text ids, so that the stored form does not follow the classes. The
 * arrays are shared, not copied: nobody may change them.
 *
 * @param version the method's own number for this layout
 * @param parts the states of models inside this one
 */
public record ModelState(
    int version,
    Map<String, int[]> ints,
    Map<String, float[]> floats,
    Map<String, double[]> doubles,
    Map<String, Texts> texts,
    Map<String, ModelState> parts) {

  public static ModelState empty(int version) {
    return new ModelState(version, Map.of(), Map.of(), Map.of(), Map.of(), Map.of());
  }

  public ModelState with(String name, int[] array) {
    return new ModelState(version, plus(ints, name, array), floats, doubles, texts, parts);
  }

  public ModelState with(String name, float[] array) {
    return new ModelState(version, ints, plus(floats, name, array), doubles, texts, parts);
  }

  public ModelState with(String name, double[] array) {
    return new ModelState(version, ints, floats, plus(doubles, name, array), texts, parts);
  }

  public ModelState with(String name, double number) {
    return with(name, new double[] {number});
  }

  public ModelState with(String name, Texts column) {
    return new ModelState(version, ints, floats, doubles, plus(texts, name, column), parts);
  }

  public ModelState with(String name, ModelState part) {
    return new ModelState(version, ints, floats, doubles, texts, plus(parts, name, part));
  }

  public int[] ints(String name) {
    return required(ints, name);
  }

  public float[] floats(String name) {
    return required(floats, name);
  }

  public double[] doubles(String name) {
    return required(doubles, name);
  }

  public double number(String name) {
    return doubles(name)[0];
  }

  public Texts texts(String name) {
    return required(texts, name);
  }

  public ModelState part(String name) {
    return required(parts, name);
  }

  private static <V> Map<String, V> plus(Map<String, V> map, String name, V value) {
    Map<String, V> larger = new TreeMap<>(map);
    larger.put(name, value);
    return Collections.unmodifiableMap(larger);
  }

  private static <V> V required(Map<String, V> map, String name) {
    V value = map.get(name);
    if (value == null) {
      throw new NoSuchElementException("The stored model has no " + name);
    }
    return value;
  }
}
