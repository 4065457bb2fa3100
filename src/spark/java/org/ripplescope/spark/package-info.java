/** Runs the trials of a comparison on Apache Spark. */
@NullMarked
package org.ripplescope.spark;

import org.jspecify.annotations.NullMarked;
