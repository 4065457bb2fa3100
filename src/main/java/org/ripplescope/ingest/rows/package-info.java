/** Reads the rows of tables into a dataset. */
@NullMarked
package org.ripplescope.ingest.rows;

import org.jspecify.annotations.NullMarked;
