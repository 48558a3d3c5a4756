<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent" android:layout_height="match_parent"
    android:orientation="vertical" android:padding="@dimen/gutter">
    <TextView android:layout_width="wrap_content" android:layout_height="wrap_content" android:labelFor="@id/crop"
        android:text="@string/crop" />
    <Spinner android:id="@+id/crop" style="@style/Field" android:entries="@array/crops" />
    <com.google.android.material.textfield.TextInputLayout style="@style/Field" android:hint="@string/weight">
        <EditText android:id="@+id/weight" android:layout_width="match_parent" android:layout_height="wrap_content"
            android:inputType="number" android:maxLength="5" />
    </com.google.android.material.textfield.TextInputLayout>
    <RadioGroup android:id="@+id/use" style="@style/Field">
        <RadioButton android:id="@+id/kept" android:layout_width="wrap_content" android:layout_height="wrap_content"
            android:checked="true" android:text="@string/kept" />
        <RadioButton android:id="@+id/shared" android:layout_width="wrap_content" android:layout_height="wrap_content"
            android:text="@string/shared" />
    </RadioGroup>
    <include layout="@layout/save_bar" />
</LinearLayout>
