/** Works out how a table is to be read. */
@NullMarked
package org.ripplescope.ingest.detect;

import org.jspecify.annotations.NullMarked;
